@import dev.sillok.report.ClaimResult
@import dev.sillok.report.Waiver
@param RunScreen run
@param ClaimResult claim
@param Waiver waiver
!{var actions = run.actions; var id = claim.findingId();}
<p class="row actions">
  @if(actions.mayRespond())@template.button(actions.respond(claim), "respond-" + id)@endif
  @if(actions.mayDecide() && claim.checked())
    @template.button(actions.waive(id, Actions.about(claim), waiver), "waive-" + id)
  @endif
  @if(actions.latest())<a href="${Address.run(run.report.run()).with("view", "why").with("claim", claim.id()).href()}">Why this verdict</a>@endif
</p>
