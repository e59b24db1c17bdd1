@import dev.sillok.ledger.Words
@import dev.sillok.report.output.Show
@param RunScreen run
@param SourceText source
<div class="beside">
  <div>
    <h2><bdi>${run.parts.sourceName(source.id)}</bdi> <small>${run.parts.sourceParticulars(source.id)}</small></h2>
    @if(source.pieces.isEmpty())
      <p class="empty">It has no text, or its text has been redacted or withheld.</p>
    @else
      <%-- White space here would show between the source's words, so each line ends in a comment. --%>
      <div class="prose whole-text" dir="auto">@for(var piece : source.pieces)<%--
        --%>@if(piece.stance() == null)${piece.words()}@else<%--
          --%><a class="claim ${Words.of(piece.stance())}" id="quote-${piece.start()}" href="${run.claims()}#claim-${piece.claim()}" title="${Words.of(piece.stance())}">${piece.words()}</a><%--
        --%>@endif<%--
        --%>@if(piece.folded() > 0)<small class="reason">${Show.number(piece.folded())} characters with no quote are left out</small>@endif<%--
      --%>@endfor</div>
    @endif
  </div>
  <aside>
    <h2>Claims that quote it</h2>
    @if(source.pieces.stream().allMatch(piece -> piece.stance() == null))<p class="legend">None.</p>@else${run.parts.claimList(source::isQuotedBy)}@endif
  </aside>
</div>
