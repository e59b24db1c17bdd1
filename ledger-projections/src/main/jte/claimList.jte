@import dev.sillok.ledger.Words
@import java.util.List
@param List<ClaimView> claims
@param String address = ""
<ul class="list">
@for(var claim : claims)
<li><a class="claim ${claim.kind()}" id="at-${claim.number()}" href="${address}#claim-${claim.number()}">@template.badge(claim.kind(), claim.label()) <span dir="auto">${claim.result().text()}
@if(claim.showsWorld())<small class="world">World verdict: @template.badge(Words.of(claim.result().world()), Words.of(claim.result().world()))</small>@endif
</span> <small>${claim.result().id()}</small></a></li>
@endfor
</ul>
