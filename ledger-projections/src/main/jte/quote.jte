@import dev.sillok.ledger.Words
@import dev.sillok.report.ClaimResult
@param ClaimResult.Quote quote
@param Sources sources
<figure class="quote ${Words.of(quote.stance())}">
<figcaption><b>${Words.of(quote.stance())}</b> @template.link(sources.name(quote.source()), sources.link(quote.source())) <small>${sources.particulars(quote)}</small></figcaption>
<blockquote dir="auto">${quote.setting().before()}<mark>${quote.quote()}</mark>${quote.setting().after()}</blockquote>
</figure>
