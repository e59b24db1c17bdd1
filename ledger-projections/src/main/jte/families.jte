@import dev.sillok.ledger.Words
@param Page page
!{var families = Family.all(page);}
@if(families.isEmpty())
  <p class="legend">No source that speaks to a claim was found to cite, copy or correct another.</p>
@else
  <p class="legend">An arrow leads from a source to what it draws on. A dashed one is inferred from likeness. A heavy box is an origin, and a dotted one is not in hand.</p>
@endif
<div class="families">
  @for(var family : families)
    <article class="finding">
      <h4>${Words.count(family.nodes().size(), "source")} <small>behind ${Words.count(family.claims().size(), "claim")}:
        @for(var claim : family.claims().stream().limit(Family.CLAIMS_NAMED).toList())
          @template.link(claim.result().id(), page.anchor(claim))
        @endfor
        @if(family.claims().size() > Family.CLAIMS_NAMED)…@endif
      </small></h4>
      @template.lineage(family.nodes(), true)
    </article>
  @endfor
</div>
