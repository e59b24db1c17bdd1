@param RunScreen run
@param SourceText source
!{var timeline = run.timeline; var here = run.at(run.tab).with("source", source == null ? null : source.id).with("at", null);}
<form class="row position" data-query aria-label="Where in the ledger the report stands">
  @for(var named : here.parameters().entrySet())
    @for(var value : named.getValue())<input type="hidden" name="${named.getKey()}" value="${value}">@endfor
  @endfor
  <label for="position">Position</label>
  <input id="position" type="number" name="at" min="${timeline.moments().get(0)}" value="${run.position()}">
  <input id="commits" type="range" max="${timeline.moments().size() - 1}" value="${timeline.index()}" data-stops="${timeline.stops()}" aria-label="The run's commits">
  @if(timeline.closedAt() != null)
    <a href="${timeline.isAsIssued() ? null : here.with("at", timeline.closedAt()).href()}" data-in-place>As issued</a>
  @endif
  <a href="${timeline.isLatest() ? null : here.href()}" data-in-place>Latest</a>
</form>
