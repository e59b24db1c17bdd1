@import dev.sillok.circuit.Stance
@import dev.sillok.format.wording.Phrases
@import dev.sillok.ledger.Words
@import dev.sillok.report.ClaimResult
@param ClaimResult.Quote quote
@param ClaimView claim
@param Page page
!{var sources = page.sources; var whole = page.host.source(quote.source());}
<figure class="quote ${Words.of(quote.stance())}">
<figcaption><b>${quote.stance() == Stance.NEUTRAL ? "nearest, and no evidence" : Words.of(quote.stance())}</b> @template.link(page.name(quote.source(), claim), sources.link(quote.source())) <small>${sources.particulars(quote)}</small>@if(whole != null) <a class="whole" href="${whole}#quote-${quote.start()}">Read in full</a>@endif</figcaption>
@if(!quote.context().isEmpty())<p dir="auto"><small>${Phrases.context(quote).orElseThrow()}</small></p>@endif
<blockquote dir="auto">${quote.setting().before()}<mark>${quote.quote()}</mark>${quote.setting().after()}</blockquote>
</figure>
