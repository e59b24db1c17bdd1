@import dev.sillok.ledger.Words
@import dev.sillok.report.output.Show
@import dev.sillok.format.wording.ProvenanceLines
@import java.util.Objects
@param ClaimView claim
@param Page page
!{var result = claim.result(); var sources = page.sources; int number = claim.number();}
<div class="head">
<h3 id="head-${number}">@template.badge(claim.kind(), claim.label()) <bdi>${result.id()}</bdi>@if(result.place() != null) <small>line ${result.place().line()}</small>@endif </h3>
<p class="steps">
@if(number > 1)<a href="#claim-${number - 1}" rel="prev">Previous</a>@endif
@if(number < page.claims.size())<a href="#claim-${number + 1}" rel="next">Next</a>@endif
<a href="#at-${number}" class="back">Back</a>
</p>
</div>
@if(result.written() != null)
<p class="wording" dir="auto"><small>As written</small> ${result.written()}</p>
<p class="wording" dir="auto"><small>As checked</small> ${result.text()}</p>
@else
<p class="wording" dir="auto">${result.text()}</p>
@endif
@template.waived(page.waiver(result.findingId()))
@if(result.checked())
<dl class="facts">
<div><dt>World verdict</dt><dd>@template.badge(Words.of(result.world()), Words.of(result.world()))</dd></div>
<div><dt>Consensus</dt><dd>${Words.of(result.consensus())}<small>${ProvenanceLines.count(result)}</small></dd></div>
@if(result.asOf() != null)<div><dt>As of</dt><dd>${Show.day(result.asOf())}</dd></div>@endif
<div><dt>Finding id</dt><dd><code>${result.findingId()}</code></dd></div>
@if(result.traced())<div><dt>Risk</dt><dd>${ProvenanceLines.describe(result.risk())}</dd></div>@endif
</dl>
@endif
!{var notes = claim.notes(sources);}
@if(!notes.isEmpty() || !claim.flags().isEmpty() || !claim.findings().isEmpty())
<h4>Findings and notes</h4>
<ul class="notes">
@for(var flag : claim.flags())<li><b>${Show.words(flag.rule())}.</b> ${flag.detail()}@template.waived(page.waiver(flag.id()))</li>@endfor
@for(var finding : claim.findings())<li><b>The sources disagree.</b> See finding <a href="${page.host.findings()}#finding-${finding.id()}">${finding.id()}</a>.</li>@endfor
@for(var note : notes)<li>${note}</li>@endfor
</ul>
@endif
@if(!result.provenance().values().isEmpty())
<h4>The sources give different values</h4>
<ul class="sides">
@for(var value : result.provenance().values())
<li><b class="value">${value.value()}</b>@for(var source : value.sources()) <small>${sources.name(source)}</small>@endfor</li>
@endfor
</ul>
@endif
!{var quotes = result.quotes();}
@if(!quotes.isEmpty())
<h4>In the sources</h4>
@for(var quote : quotes)
@template.quote(quote, claim, page)
@endfor
@endif
@if(!result.citations().isEmpty())
<h4>It cites</h4>
<ul class="notes">
@for(var citation : result.citations())
!{var name = citation.source() != null ? sources.name(citation.source()) : citation.url();}
<li>@if(name == null || !citation.marker().contains("//"))${Show.cut(citation.marker(), 60)} @endif@template.link(Objects.toString(name, "no source"), Show.link(citation.url()))</li>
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
${page.host.under(result, page.waiver(result.findingId()))}
