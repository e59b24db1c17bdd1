@param String id
@param Action waive
@param Action respond
@param String why
<p class="row actions">
  @if(waive != null)@template.button(waive, "waive-" + id)@endif
  @if(respond != null)@template.button(respond, "respond-" + id)@endif
  @if(why != null)<a href="${why}">Why</a>@endif
</p>
