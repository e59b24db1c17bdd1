@import dev.sillok.format.html.Parts
@import dev.sillok.ledger.Words
@import dev.sillok.report.output.Show
@param Visit visit
@param RunList.Page page
@template.frame(visit, Address.RUNS, "Runs", body = @`
  <h1 tabindex="-1">Runs</h1>
  <div id="live">
    @if(page.rows().isEmpty())
      <p class="empty">${page.first() ? "Nothing has been checked yet." : "There is no older run."}@if(page.first() && visit.maySubmit()) <a href="${Address.NEW.href()}">Check a report</a>@endif</p>
    @else
      <table class="grid runs">
        <thead><tr><th>Run</th><th>Opened</th><th>Outcome</th></tr></thead>
        <tbody>
          @for(var row : page.rows())
            !{var run = row.run(); var outcome = row.outcome();}
            <tr>
              <td>
                <a href="${Address.run(run.run()).href()}" dir="auto">${row.name()}</a>
                <small><code>${run.run()}</code>@if(row.caption().size() > 1) · <bdi>${Show.cut(row.caption().get(1), 70)}</bdi>@endif</small>
              </td>
              <td>@template.time(run.openedAt()) <small>by <bdi>${run.submittedBy()}</bdi>, about <bdi>${run.subject()}</bdi></small></td>
              <td>
                @if(outcome != null)
                  ${Parts.badge(Words.of(outcome.standing()), outcome.word())} <small>${outcome.why()}</small>
                @elseif(run.closed())
                  <small>Reading…</small>
                @elseif(run.isCheck())
                  <progress class="bar" max="${run.claims()}" value="${run.done()}" aria-hidden="true"></progress><small>Checking: ${Show.number(run.done())} of ${Words.count(run.claims(), "claim")}</small>
                @else
                  <small>Looking for contradictions</small>
                @endif
              </td>
            </tr>
          @endfor
        </tbody>
      </table>
    @endif
    @if(!page.first() || page.older() != null)
      <p class="row pager"><a class="button" href="${page.first() ? null : Address.RUNS.href()}">Newest</a><a class="button" href="${page.older() == null ? null : page.older().href()}">Older</a></p>
    @endif
  </div>
`)
