@import dev.sillok.coherence.scan.Finding
@import dev.sillok.format.wording.Advice
@import dev.sillok.format.wording.FindingSections
@import dev.sillok.format.wording.Phrases
@param Finding finding
@param Page page
@param boolean exception
!{var waiver = page.waiver(finding.id());}
<article class="finding${page.isAdded(finding) ? " added" : ""}" id="finding-${finding.id()}">
<h4>@if(page.isAdded(finding))<b>Holds only in this alternate</b> @endif<bdi>${finding.subject()}</bdi>@if(!finding.relation().isEmpty()), <bdi>${finding.relation()}</bdi>@endif <small>${exception ? "An exception, and no contradiction" : FindingSections.kind(finding)} · <code>${finding.rule().label()} ${finding.id()}</code></small></h4>
<p>${finding.detail()}</p>
@template.sides(finding, page)
@if(waiver != null)
<p class="waiver" dir="auto">${Phrases.capital(waiver.decision())}</p>
@elseif(!exception)
<p class="advice"><b>To do:</b> ${Advice.on(finding)}</p>
@endif
@if(!exception)${page.host.under(finding, waiver)}@endif
</article>
