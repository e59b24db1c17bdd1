@import java.util.List
@param List<Marks.Run> runs
@param boolean linked
@for(var run : runs)<%--
  --%>!{var style = run.style();}<%--
  --%>@if(linked && style.url() != null)<a class="${style.classes()}" href="${style.url()}" rel="noreferrer">${run.text()}</a><%--
  --%>@elseif(!style.classes().isEmpty())<span class="${style.classes()}">${run.text()}</span><%--
  --%>@else${run.text()}@endif<%--
--%>@endfor