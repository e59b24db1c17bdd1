@import java.util.List
@param List<ClaimView> claims
<ul class="list">
@for(var claim : claims)
<li><a class="claim ${claim.kind()}" id="at-${claim.number()}" href="#claim-${claim.number()}">@template.badge(claim.kind(), claim.label()) <span dir="auto">${claim.result().text()}</span> <small>${claim.result().id()}</small></a></li>
@endfor
</ul>
