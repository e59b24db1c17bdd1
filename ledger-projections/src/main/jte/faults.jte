@import dev.sillok.format.wording.Advice
@import dev.sillok.format.wording.Phrases
@import dev.sillok.gates.Item
@import dev.sillok.report.Waiver
@import java.util.stream.Stream
@param Item item
@param ClaimView claim
@param Page page
@for(var concern : item.findings())
!{var finding = page.finding(concern);}
<div class="fault">
<p><b>${Phrases.title(concern.rule())}.</b> ${page.detail(concern, claim)} <small><code>${concern.rule()} ${concern.id()}</code></small></p>
@if(finding != null && finding.sources() == null)
@template.entries(page.phrasing.conditions(finding))
@elseif(finding != null)
@template.sides(finding, page)
@endif
</div>
@endfor
@for(var decision : item.concerns().stream().flatMap(concern -> Stream.ofNullable(concern.waiver())).map(Waiver::decision).distinct().toList())
<p class="waiver" dir="auto">${Phrases.capital(decision)}</p>
@endfor
@if(!item.isWaived())<p class="advice"><b>To do:</b> ${Advice.on(item)}</p>@endif
