@import dev.sillok.coherence.Finding
@import dev.sillok.report.CoherencePage
@import dev.sillok.report.CoherenceReport
@import dev.sillok.report.FindingSections
@import java.util.Iterator
@import java.util.List
@param Page page
@param Iterator<Finding> rest
!{var all = page.report.coherence(); var phrasing = new FindingSections(all);}
<section id="findings">
  <h2>Findings</h2>
  @if(page.report.flags().isEmpty() && all.findings().isEmpty())
    <p class="legend">None.</p>
  @endif
  @template.sections(FindingSections.opening(all))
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
    @for(var finding : group.findings())
      @template.finding(finding, phrasing, page)
    @endfor
  @endfor
  @template.sections(FindingSections.closing(all))
  @if(rest.hasNext())
    <h3>The rest</h3>
    @for(; rest.hasNext(); )
      @template.finding(rest.next(), phrasing, page)
    @endfor
  @endif
  @if(page.report instanceof CoherenceReport scan)
    @template.sections(CoherencePage.leftOut(scan))
  @endif
</section>
