@import dev.sillok.format.wording.ProvenanceLines
@import dev.sillok.ledger.Words
@import dev.sillok.report.output.Show
@param ClaimView claim
@param Page page
!{var result = claim.result(); var sources = page.sources; int number = claim.number();}
<div class="head">
<h3 id="head-${number}">@template.badge(claim.kind(), claim.label()) <bdi>${result.id()}</bdi> <small>${page.place(claim)}</small></h3>
<p class="steps">
@if(number > 1)<a href="#claim-${number - 1}" rel="prev">Previous</a>@endif
@if(number < page.claims.size())<a href="#claim-${number + 1}" rel="next">Next</a>@endif
<a href="#at-${number}" class="back">Back</a>
</p>
</div>
@template.grounds(claim, page)
@template.cites(claim, page)
@if(claim.item() != null)
@template.faults(claim.item(), claim, page)
@endif
<dl class="facts">
@if(claim.showsWorld())<div><dt>World verdict</dt><dd>@template.badge(Words.of(result.world()), Words.of(result.world()))</dd></div>@endif
@if(ProvenanceLines.tellsConsensus(result))<div><dt>Consensus</dt><dd>${Words.of(result.consensus())}<small>${ProvenanceLines.count(result)}</small></dd></div>@endif
@if(result.traced() && result.checked())<div><dt>Risk</dt><dd>${ProvenanceLines.describe(result.risk())}</dd></div>@endif
@if(result.asOf() != null)<div><dt>As of</dt><dd>${Show.day(result.asOf())}</dd></div>@endif
<div><dt>Id of the verdict</dt><dd><code>${result.findingId()}</code></dd></div>
</dl>
@if(!result.provenance().values().isEmpty())
<h4>The sources give different values</h4>
<ul class="sides">
@for(var value : result.provenance().values())
<li><b class="value">${value.value()}</b>@for(var source : value.sources()) <small>${sources.name(source)}</small>@endfor</li>
@endfor
</ul>
@endif
!{var lineage = Lineage.of(result, sources);}
@if(!lineage.isEmpty())
<h4>Lineage</h4>
@template.lineage(lineage)
@endif
@if(!claim.responses().isEmpty())
<h4>Responses</h4>
@for(var response : claim.responses())
@template.response(response)
@endfor
@endif
${page.host.under(result, claim.item())}
