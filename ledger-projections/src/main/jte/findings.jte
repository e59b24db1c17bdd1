@import dev.sillok.format.wording.FindingSections
@import dev.sillok.format.wording.Sections
@import dev.sillok.report.CoherenceReport
@import dev.sillok.report.Report
@import gg.jte.Content
@import java.util.Comparator
@import java.util.List
@param Page page
@param Content rest
!{var all = page.report.coherence();}
<section id="findings">
  <h2>Contradictions</h2>
  @template.sections(FindingSections.opening(all))
  @if(all.findings().isEmpty())<p class="legend">None.</p>@endif
  @for(var group : FindingSections.groups(all, finding -> true, page.waived()))
    <h3>${group.title()}</h3>
    @for(var finding : group.findings().stream().sorted(Comparator.comparing(one -> !page.isAdded(one))).toList())
      @template.finding(finding, page, group.exceptions())
    @endfor
  @endfor
  @template.sections(FindingSections.closing(all))
  @if(rest != null)
    <h3>The rest</h3>
    ${rest}
  @endif
  @if(page.report instanceof Report check)
    @template.sections(List.of(Sections.skipped(check)))
  @endif
  @if(page.report instanceof CoherenceReport scan)
    @template.sections(Sections.leftOut(scan))
  @endif
</section>
