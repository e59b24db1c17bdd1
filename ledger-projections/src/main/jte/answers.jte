@import dev.sillok.format.wording.AnswersText
@import dev.sillok.report.output.Show
@param Page page
!{var failing = page.answers.stream().filter(answer -> answer.result().fails()).toList();}
@if(!failing.isEmpty() && page.answers.size() > 1)
<details class="failing">
<summary>Go to an answer that failed (${Show.number(failing.size())})</summary>
<ul class="notes">@for(var answer : failing)<li><a href="#answer-${answer.number()}" dir="auto">${AnswersText.head(answer.result())}</a></li>@endfor</ul>
</details>
@endif
@for(var answer : page.answers)
!{var row = answer.result().row(); var prose = answer.prose();}
<div class="answer" id="answer-${answer.number()}">
<h3>@template.badge(answer.kind(), AnswersText.standing(answer.result())) <bdi>${row.id()}</bdi> <small>line ${row.line()}</small></h3>
@if(!row.question().isBlank())<p dir="auto">${row.question()}</p>@endif
@if(!prose.blocks().isEmpty())<div class="prose">@template.blocks(prose.blocks())</div>@endif
@if(!prose.elsewhere().isEmpty())@template.claimList(prose.elsewhere())@endif
@for(var note : answer.notes())<p class="legend">${note}</p>@endfor
</div>
@endfor
