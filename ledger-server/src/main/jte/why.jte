@import dev.sillok.audit.Why
@import java.util.List
@import java.util.Objects
@param Visit visit
@param Why why
@param int number
@template.frame(visit, Address.RUNS, "Why " + why.claim(), body = @`
  <h1 tabindex="-1">Why <bdi>${why.claim()}</bdi> has its verdict</h1>
  <p class="lead">Each entry rests on those under it. <a href="${Address.run(why.run()).href()}#claim-${number}">Back to the claim</a></p>
  <div class="beside">
    <div>@template.causes(List.of(why.tree()))</div>
    <aside>
      <h2>The same claim in other runs</h2>
      @if(why.otherRuns().isEmpty())<p class="legend">None.</p>@endif
      <ul class="notes">
        @for(var other : why.otherRuns())
          <li><a href="${Address.run(other.run()).href()}"><code>${other.run()}</code></a> ${Objects.toString(other.verdict(), "unfinished")} <small>@template.time(other.openedAt())</small></li>
        @endfor
      </ul>
    </aside>
  </div>
`)
