@import dev.sillok.report.output.Show
@import java.util.List
@param Visit visit
@param List<RunRow> runs
@param boolean first
@param Address older
@template.frame(visit, Address.RUNS, "Runs", body = @`
  <h1 tabindex="-1">Runs</h1>
  @if(runs.isEmpty())
    <p class="empty">${first ? "Nothing has been checked yet." : "There is no older run."}@if(first && visit.maySubmit()) <a href="${Address.NEW.href()}">Check a report</a>@endif</p>
  @else
    <table class="grid runs">
      <thead><tr><th>Run, by its first claim</th><th>Opened (UTC)</th><th>Subject</th><th class="figure">Claims</th><th>Outcome</th></tr></thead>
      <tbody>
        @for(var row : runs)
          !{var run = row.run();}
          <tr>
            <td><a href="${Address.run(run.run()).href()}" dir="auto">${row.caption()}</a> <code>${run.run()}</code></td>
            <td>@template.time(run.openedAt()) <small>by <bdi>${run.submittedBy()}</bdi></small></td>
            <td><bdi>${run.subject()}</bdi></td>
            <td class="figure">${Show.number(run.claims())}</td>
            <td>@template.outcome(run)</td>
          </tr>
        @endfor
      </tbody>
    </table>
  @endif
  @if(!first || older != null)
    <p class="row pager"><a class="button" href="${first ? null : Address.RUNS.href()}">Newest</a><a class="button" href="${older == null ? null : older.href()}">Older</a></p>
  @endif
`)
