@import static java.util.Comparator.comparing
@import dev.sillok.format.wording.FindingSections
@param Page page
@param int most
!{var all = page.report.coherence(); var phrasing = new FindingSections(all);}
@if(page.report.flags().isEmpty() && all.findings().isEmpty())
  <p class="legend">None.</p>
@endif
@if(!page.report.flags().isEmpty())
  <h3>How the claims are sourced (${page.report.flags().size()})</h3>
  <ul class="flags">
    @for(var flag : page.report.flags())
      @template.flag(flag, page)
    @endfor
  </ul>
@endif
@for(var group : FindingSections.groups(all))
  <h3>${group.title()}</h3>
  @for(var finding : group.findings().stream().sorted(comparing(one -> !page.isAdded(one))).limit(most).toList())
    @template.finding(finding, phrasing, page)
  @endfor
@endfor
