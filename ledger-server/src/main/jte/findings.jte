@import dev.sillok.format.html.Parts
@import dev.sillok.format.wording.FindingSections
@import dev.sillok.format.wording.Sections
@import dev.sillok.ledger.Words
@import dev.sillok.report.CoherenceReport
@import dev.sillok.report.output.Show
@import java.util.stream.Stream
@param RunScreen run
!{var all = run.report.coherence(); var switches = run.switches; var actions = run.actions; var list = run.findingList();}
!{var subjects = list.of(run.asked("subject")); var pager = run.pager(subjects.stream().mapToLong(FindingList.Subject::count).sum());}
!{var merges = switches.merges().stream().filter(one -> switches.isTried(one) || one.id().equals(run.asked("merge")) || list.matches(one.id() + " " + one.a() + " " + one.b())).toList();}
<div class="beside">
  <aside aria-labelledby="merges">
    @if(list.subjects.size() > 1)
      <details class="subjects">
        <summary>${Words.count(list.subjects.size(), "subject")}</summary>
        <ul class="notes">
          @for(var subject : list.subjects.stream().limit(run.most).toList())
            <li><a href="${switches.address().with("from", null).with("subject", subject.name()).href()}" dir="auto">${Show.cut(subject.name(), 100)}</a> <small>${Show.number(subject.count())}</small></li>
          @endfor
        </ul>
      </details>
    @endif
    <h2 id="merges">Merges</h2>
    @if(merges.isEmpty())
      <p class="legend">${switches.merges().isEmpty() ? "None has been proposed" : "None fits the search"}. A merge takes two names as one, which can raise a finding or dissolve it.</p>
    @else
      <p class="legend">Switch one on to see the findings with its two names taken as one. That records nothing.</p>
      <ul class="merges">
        @for(var merge : merges.stream().limit(run.most).toList())
          @template.merge(run, merge)
        @endfor
      </ul>
    @endif
    @if(Math.max(merges.size(), list.subjects.size()) > run.most)
      <p class="legend">Merges and subjects stop at ${Show.number(run.most)}. <a id="more" href="${switches.address().with("most", 4 * run.most).href()}" data-in-place>Show more</a></p>
    @endif
    @if(actions.mayDecide())
      <details id="proposing">
        <summary>Propose a merge</summary>
        <form class="stack" data-post="${actions.path("merges")}" data-done="Your proposal is in the list of merges.">
          <label class="field">One name<input name="a" required dir="auto"></label>
          <label class="field">The other<input name="b" required dir="auto"></label>
          <label class="field">They name<select name="kind"><option value="entity">a subject or an object</option><option value="relation">a relation</option></select></label>
          <p class="problem" role="alert"></p>
          <p class="row"><button class="primary">Propose</button></p>
        </form>
      </details>
      <p class="row actions">@template.button(actions.propose(), "propose")</p>
    @endif
  </aside>
  <div class="found">
    @if(all.delta() != null)
      <div class="notice alternate" role="status">
        <p>
          <b>An alternate, not recorded.</b> With ${FindingSections.decisions(all.delta())}: ${all.delta().summary()}.
          <button class="plain" data-download="${run.download("html")}" data-name="${run.fileName("html")}">Download it</button> ·
          <a href="${switches.base().href()}" data-in-place>Back to the record</a>
        </p>
        <ul class="notes">@for(var change : FindingSections.changes(all.delta()).limit(run.most).toList())<li>${change}</li>@endfor</ul>
      </div>
    @endif
    <form class="row search" role="search" data-query>
      @for(var named : run.unnarrowed().parameters().entrySet())
        @for(var value : named.getValue())<input type="hidden" name="${named.getKey()}" value="${value}">@endfor
      @endfor
      <input id="q" type="search" name="q" value="${run.asked("q")}" placeholder="A subject, a value or a source" aria-label="Search the findings" dir="auto">
      <button id="search">Search</button>
    </form>
    <p class="legend" id="counted" role="status">
      ${Show.number(pager.total())} in ${Words.count(subjects.size(), "subject")}@if(run.asked("merge") != null), that turn on <bdi>${run.asked("merge")}</bdi>@endif.
      @if(list.cutShort)Only the first ${Show.number(FindingList.MOST_SEARCHED)} of a subject were searched.@endif
      @if(Stream.of("q", "subject", "merge").anyMatch(name -> run.asked(name) != null))<a href="${run.unnarrowed().href()}">Show all</a>@endif
    </p>
    @for(var shown : FindingList.page(subjects, pager))
      <h3><bdi>${Show.cut(shown.subject().name(), 200)}</bdi> <small>${Show.number(shown.subject().count())}</small></h3>
      @for(var card : shown.cards())${run.parts.finding(card.finding(), card.exception())}@endfor
    @endfor
    @template.pages(pager)
    @if(run.report instanceof CoherenceReport scan)${Parts.sections(Sections.leftOut(scan))}@endif
  </div>
</div>
