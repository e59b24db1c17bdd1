@import dev.sillok.ledger.Words
@param Visit visit
@param Actions actions
@template.frame(visit, Address.RUNS, "Checking", body = @`
  <div class="row title"><div><h1 tabindex="-1">Check of ${Words.count(actions.run().claims(), "claim")}</h1>@template.byline(actions.run())</div></div>
  @template.progress(actions)
  <p class="empty">A run's subject sees its verdicts once it has closed. They will appear here.</p>
`)
