@import dev.sillok.format.wording.Summary
@import dev.sillok.report.Report
@import dev.sillok.report.output.Show
@param Page page
<div class="summary">
  @if(page.report instanceof Report)
    !{var counts = page.figures();}
    <div>
      <ul class="counts">
        @for(var count : counts)
          <li class="${count.count() == 0 ? "none" : count.kind()}"><b>${Show.number(count.count())}</b> ${count.label()}</li>
        @endfor
      </ul>
      @template.bar(counts)
      @if(!page.worldCounts().isEmpty())
        <p class="worlds"><b>World verdicts:</b> ${page.worldCounts()}.</p>
      @endif
    </div>
  @else
    <ul class="counts">
      @for(var count : page.findingCounts())
        <li class="${count.count() == 0 ? "none" : count.kind()}"><b>${Show.number(count.count())}</b> ${count.label()}</li>
      @endfor
    </ul>
  @endif
  <div class="coverage">
    @for(var line : Summary.of(page.report))
      <p>${line}</p>
    @endfor
  </div>
</div>
