@import dev.sillok.format.wording.Phrases
@import dev.sillok.gates.Item
@param Item item
@param Page page
!{var claim = item.number() == 0 ? null : page.claims.get(item.number() - 1);}
!{var kind = claim != null ? claim.kind() : item.isWaived() ? "waived" : "flagged";}
<article class="finding item ${kind}" id="item-${claim == null ? item.lead().id() : String.valueOf(item.number())}">
@if(claim == null)
<h3>@template.badge(kind, item.isWaived() ? "waived" : Phrases.label(item))</h3>
@else
<h3>@template.badge(kind, claim.label()) <small>@if(!claim.label().equals(Phrases.label(claim.result())))${Phrases.label(claim.result())} · @endif<bdi>${claim.result().id()}</bdi></small> <a class="whole" href="${page.anchor(claim)}">${page.place(claim).isEmpty() ? "Details" : "See " + page.place(claim)}</a></h3>
@template.grounds(claim, page)
@if(claim.result().quotes().isEmpty() && claim.result().nearest() == null)
@template.cites(claim, page)
@endif
@endif
@template.faults(item, claim, page)
${page.host.under(item.claim(), item)}
</article>
