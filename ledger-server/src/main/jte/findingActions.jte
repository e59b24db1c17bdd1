@param String finding
@param Action waive
<p class="row actions">@template.button(waive, "waive-" + finding)</p>
