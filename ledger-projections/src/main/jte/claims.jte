@import dev.sillok.report.ManuscriptResult
@param Page page
@param ManuscriptResult manuscript
@param int filled = Integer.MAX_VALUE
<section id="claims">
  <div class="tools">
    <h2>${page.answers.isEmpty() ? "Claims" : "Answers"}</h2>
    <fieldset class="filter">
      <legend class="unseen">Show the claims that are</legend>
      <label><input type="radio" name="only" value="all" checked> all</label>
      <label><input type="radio" name="only" value="doubtful"> needs attention</label>
      @for(var count : page.counts())
        @if(count.count() > 0)
          <label class="${count.kind()}"><input type="radio" name="only" value="${count.kind()}"><i class="sign" aria-hidden="true"></i>${count.label()}</label>
        @endif
      @endfor
    </fieldset>
    <p class="keys" hidden><kbd>j</kbd> next <kbd>k</kbd> previous <kbd>Esc</kbd> back</p>
  </div>
  <div class="split">
    <div class="text">
      @if(!page.answers.isEmpty())
        @template.answers(page)
      @elseif(manuscript == null)
        @template.claimList(page.claims)
      @else
        !{var prose = Prose.of(manuscript, page.claims);}
        <div class="prose">
          @template.blocks(prose.blocks())
        </div>
        <p class="legend">Words in grey were not checked.</p>
        @if(!prose.elsewhere().isEmpty())
          <h3>Claims that are not marked above</h3>
          @template.claimList(prose.elsewhere())
        @endif
      @endif
    </div>
    <div class="details">
      !{int opening = page.opening();}
      @for(var claim : page.claims)
        !{int number = claim.number();}
        <article class="detail ${claim.kind()}${number == opening ? " kept" : ""}" id="claim-${number}" tabindex="-1" aria-labelledby="head-${number}">@if(number <= filled || number == opening)@template.claim(claim, page)@endif</article>
      @endfor
    </div>
  </div>
</section>
