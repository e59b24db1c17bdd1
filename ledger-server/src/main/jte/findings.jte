@import dev.sillok.format.html.Parts
@import dev.sillok.report.output.Show
@import dev.sillok.report.CoherenceReport
@import dev.sillok.format.wording.FindingSections
@import dev.sillok.format.wording.Sections
@import java.util.List
@param RunScreen run
!{var all = run.report.coherence(); var switches = run.switches; var actions = run.actions;}
<div class="beside">
  <aside aria-labelledby="merges">
    <h2 id="merges">Merges</h2>
    @if(switches.merges().isEmpty())
      <p class="legend">None has been proposed. A merge takes two names as one, which can raise a finding or dissolve it.</p>
    @else
      <p class="legend">Switch one on to see the findings with its two names taken as one. That records nothing.</p>
      <ul class="merges">
        @for(int index = 0; index < Math.min(run.most, switches.merges().size()); index++)
          @template.merge(switches, switches.merges().get(index), actions)
        @endfor
      </ul>
    @endif
    @if(actions.mayDecide())<p class="row actions">@template.button(actions.propose(), "propose")</p>@endif
  </aside>
  <div class="found">
    @if(all.delta() != null)
      <div class="notice alternate" role="status">
        <p>
          <b>An alternate, not recorded.</b> With ${FindingSections.decisions(all.delta())}: ${all.delta().summary()}.
          <a href="${switches.base().href()}" data-in-place>Back to the record</a>
        </p>
        <ul class="notes">@for(var change : FindingSections.changes(all.delta()).limit(run.most).toList())<li>${change}</li>@endfor</ul>
      </div>
    @endif
    ${run.parts.findings(run.findingsShown())}
    ${Parts.sections(List.of(FindingSections.unlisted(all)))}
    @if(run.holdsBack())
      <p class="notice">Each list stops at ${Show.number(run.most)}. <a id="more" href="${switches.address().with("most", 4 * run.most).href()}" data-in-place>Show more</a></p>
    @endif
    @if(run.report instanceof CoherenceReport scan)${Parts.sections(Sections.leftOut(scan))}@endif
  </div>
</div>
