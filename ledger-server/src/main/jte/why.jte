@import dev.sillok.audit.Why
@import dev.sillok.report.output.Show
@import java.util.List
@import java.util.Objects
@param Visit visit
@param Why why
@param int number
!{var run = Address.run(why.run());}
@template.frame(visit, Address.RUNS, "Why " + why.claim(), body = @`
  <h1 tabindex="-1">@if(number > 0)Why <bdi>${why.claim()}</bdi> has its verdict@else Why this was found@endif</h1>
  <div class="account">@for(var sentence : why.account())<p dir="auto">${sentence}</p>@endfor</div>
  <p class="lead"><a href="${number > 0 ? run.with("tab", "claims").href() + "#claim-" + number : run.href()}">Back to the ${number > 0 ? "claim" : "run"}</a></p>
  @if(!why.otherRuns().isEmpty())
    <h2>The same claim in other runs</h2>
    <ul class="notes">
      @for(var other : why.otherRuns())
        <li><a href="${Address.run(other.run()).href()}"><code>${other.run()}</code></a> ${Show.words(Objects.toString(other.verdict(), "unfinished"))} <small>@template.time(other.openedAt())</small></li>
      @endfor
    </ul>
  @endif
  <details id="tree">
    <summary>Every step, each resting on those under it</summary>
    @template.causes(List.of(why.tree()))
  </details>
`)
