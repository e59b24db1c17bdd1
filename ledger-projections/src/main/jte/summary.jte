@import dev.sillok.report.CoherencePage
@import dev.sillok.report.CoherenceReport
@import dev.sillok.report.Phrases
@import dev.sillok.report.Report
@param Page page
<div class="summary">
  @if(page.report instanceof Report check)
    !{var counts = page.counts();}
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
    <div class="coverage">
      @for(var line : Phrases.summary(check))
        <p>${line}</p>
      @endfor
    </div>
  @elseif(page.report instanceof CoherenceReport scan)
    <ul class="counts">
      @for(var count : page.findingCounts())
        <li class="${count.count() == 0 ? "none" : count.kind()}"><b>${Show.number(count.count())}</b> ${count.label()}</li>
      @endfor
    </ul>
    <div class="coverage">
      @for(var line : CoherencePage.coverage(scan))
        <p>${line}</p>
      @endfor
    </div>
  @endif
</div>
