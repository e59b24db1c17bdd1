@import dev.sillok.report.output.Show
@import java.util.Objects
@param ClaimView claim
@param Page page
@for(var citation : claim.result().citations())
!{var name = citation.source() != null ? page.name(citation.source(), claim) : citation.url(); var whole = page.whole(citation.source());}
<p class="legend">Cites @if(name == null || !citation.marker().contains("//"))${Show.cut(citation.marker(), 60)}: @endif@template.link(Objects.toString(name, "no source"), Show.link(citation.url()))@if(whole != null) <a class="whole" href="${whole}">Read in full</a>@endif</p>
@endfor
