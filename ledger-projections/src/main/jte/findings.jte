@import dev.sillok.coherence.Finding
@import dev.sillok.report.CoherencePage
@import dev.sillok.report.CoherenceReport
@import dev.sillok.report.FindingSections
@import java.util.Iterator
@param Page page
@param Iterator<Finding> rest
!{var all = page.report.coherence(); var phrasing = new FindingSections(all);}
<section id="findings">
  <h2>Findings</h2>
  @template.sections(FindingSections.opening(all))
  @template.found(page, Integer.MAX_VALUE)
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
