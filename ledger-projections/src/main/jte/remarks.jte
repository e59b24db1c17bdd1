@import dev.sillok.report.RunReport
@param RunReport report
@if(!report.waivers().isEmpty())
  <section id="waivers">
    <h2>Waivers</h2>
    <ul class="notes">
      @for(var waiver : report.waivers())<li dir="auto">${waiver.text()}</li>@endfor
    </ul>
  </section>
@endif
@if(!report.responses().isEmpty())
  <section id="responses">
    <h2>Responses</h2>
    @for(var response : report.responses())
      @template.response(response)
    @endfor
  </section>
@endif
