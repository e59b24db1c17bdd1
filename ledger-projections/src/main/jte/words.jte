@import dev.sillok.report.output.Show
@import java.util.List
@param List<Marks.Stretch> stretches
@param boolean reasons
<%-- White space here would show between the user's words, so each line ends in a comment. --%><%--
--%>@for(var stretch : stretches)<%--
  --%>!{var claim = stretch.claim();}<%--
  --%>@if(claim != null && stretch.first())<%--
    --%><a class="claim ${claim.kind()}" id="at-${claim.number()}" href="#claim-${claim.number()}" data-id="${claim.result().id()}"><%--
    --%><i class="sign" role="img" aria-label="${claim.label()}:"></i>@template.runs(stretch.runs(), false)</a><%--
  --%>@elseif(claim != null)<%--
    --%><a class="claim ${claim.kind()}" href="#claim-${claim.number()}" tabindex="-1">@template.runs(stretch.runs(), false)</a><%--
  --%>@elseif(stretch.skipped() != null)<%--
    --%><span class="skipped">@template.runs(stretch.runs(), true)</span><%--
    --%>@if(reasons && stretch.first()) <small class="reason">not checked: ${Show.words(stretch.skipped())}</small>@endif<%--
  --%>@else<%--
    --%>@template.runs(stretch.runs(), true)<%--
  --%>@endif<%--
--%>@endfor