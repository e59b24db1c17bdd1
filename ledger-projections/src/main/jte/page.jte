@import dev.sillok.report.Report
@import gg.jte.Content
@param Page page
@param Content rest
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="$unsafe{Assets.POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<meta http-equiv="x-dns-prefetch-control" content="off">
<title>${page.headline.word()}: ${page.title()} · Sillok</title>
<style>$unsafe{Assets.STYLE}</style>
</head>
<body>
<header>
  <div class="top">
    <p><b>Sillok</b> run ${page.report.run()}</p>
    <nav aria-label="Sections">
      @if(!page.claims.isEmpty())<a href="#claims">Claims</a>@endif
      <a href="#findings">Contradictions</a>
      @if(page.report instanceof Report)<a href="#sources">Sources</a>@endif
      @if(!page.report.responses().isEmpty())<a href="#responses">Responses</a>@endif
      @if(!page.report.waivers().isEmpty())<a href="#waivers">Waivers</a>@endif
      <a href="#ledger">Ledger</a>
    </nav>
  </div>
  <h1>${page.title()}</h1>
  @template.outcome(page)
  @template.summary(page)
</header>
<main>
  @if(page.report instanceof Report && page.review.items().findAny().isPresent())
    <section id="review">
      <h2>${page.review.open().isEmpty() ? "Waived" : "Needs attention, worst first"}</h2>
      @for(var item : page.review.items().toList())
        @template.item(item, page)
      @endfor
    </section>
  @endif
  @if(page.report instanceof Report check && !(page.claims.isEmpty() && page.answers.isEmpty()))
    @template.claims(page, check.manuscript())
  @endif
  @template.findings(page, rest)
  @if(page.report instanceof Report check)
    @template.sources(check, page.host)
  @endif
  @template.remarks(page.report)
  @template.ledger(page.report)
</main>
<script>$unsafe{Assets.SCRIPT}</script>
</body>
</html>
