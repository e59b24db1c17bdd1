@import dev.sillok.coherence.scan.Finding
@import dev.sillok.format.wording.FindingSections
@import dev.sillok.record.coherence.StructuredClaim
@param Finding finding
@param Page page
!{var sources = page.sources;}
<ul class="sides">
@for(var side : finding.statements().stream().limit(FindingSections.SIDES_SHOWN).toList())
<li>
@if(finding.sources() == null)
<b class="value">${side.polarity() == StructuredClaim.Polarity.DENY ? "not " : ""}<bdi>${side.object()}</bdi></b>
@if(!side.subject().equals(finding.subject()) || !side.relation().equals(finding.relation()))<small>${side.subject()}, ${side.relation()}</small>@endif
<small>${side.period()}${side.scope().isEmpty() ? "" : ", within " + String.join("; ", side.scope())}</small>
@elseif(!side.period().isEmpty())
<small>${side.period()}</small>
@endif
@for(var claim : side.claims().stream().limit(FindingSections.CLAIMS_SHOWN).toList())
<p>@if(claim.quote() != null)<q>@template.marked(claim.pieces())</q> @endif<small>@template.link(sources.name(claim.source()), sources.link(claim.source())) <code>${claim.id().startsWith(claim.source() + ":") ? claim.id().substring(claim.source().length() + 1) : claim.id()}</code></small></p>
@endfor
@if(side.claims().size() > FindingSections.CLAIMS_SHOWN)<small>and ${side.claims().size() - FindingSections.CLAIMS_SHOWN} more</small>@endif
</li>
@endfor
@if(finding.statements().size() > FindingSections.SIDES_SHOWN)<li>and ${finding.statements().size() - FindingSections.SIDES_SHOWN} more</li>@endif
</ul>
@template.entries(page.phrasing.conditions(finding))
