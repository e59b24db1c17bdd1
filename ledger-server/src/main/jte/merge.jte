@import dev.sillok.coherence.scan.MergeStake
@import dev.sillok.format.wording.FindingSections
@import dev.sillok.ledger.Words
@import dev.sillok.record.coherence.Merge
@import dev.sillok.report.output.Show
@param RunScreen run
@param MergeStake merge
!{var switches = run.switches; var actions = run.actions;}
!{var id = "merge-" + merge.id(); var shown = switches.shown(merge); boolean tried = switches.isTried(merge);}
<li class="${tried ? "tried" : null}">
  <button role="switch" id="${id}" aria-checked="${String.valueOf(switches.isOn(merge))}" data-go="${switches.flipped(merge).href()}"></button>
  <label for="${id}"><bdi>${Show.cut(merge.a(), 200)}</bdi> <b>=</b> <bdi>${Show.cut(merge.b(), 200)}</bdi></label>
  <p class="legend">
    <span class="standing">${tried ? "as if " : ""}${FindingSections.status(shown)}</span> · <bdi>${merge.id()}</bdi>,
    ${Words.of(merge.kind())}@if(!merge.reasons().isEmpty()), for ${Show.words(Words.join(merge.reasons()))}@endif
    <span dir="auto">${MergeSwitches.stakes(merge)}</span>
  </p>
  <p class="row actions">
    @if(merge.hanging() > 0 || merge.status() == Merge.Status.CONFIRMED)<a id="findings-${merge.id()}" href="${run.unnarrowed().with("merge", merge.id()).href()}">Its findings</a>@endif
    @if(tried)
      @if(actions.mayDecide())
        @template.button(actions.decide(merge, shown, switches.without(merge)), "decide-" + merge.id(), switches.isOn(merge) ? "Confirm" : "Reject", "primary")
      @endif
      <a id="try-${merge.id()}" href="${switches.without(merge).href()}" data-in-place>Leave it ${FindingSections.status(merge.status())}</a>
    @elseif(merge.status() == Merge.Status.PROPOSED)
      <a id="try-${merge.id()}" href="${switches.trying(merge, Merge.Status.REJECTED).href()}" data-in-place>Try it rejected</a>
    @elseif(actions.mayDecide())
      @template.button(actions.decide(merge, Merge.Status.PROPOSED, switches.address()), "decide-" + merge.id(), "Reopen")
    @endif
  </p>
</li>
