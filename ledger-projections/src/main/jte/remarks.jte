@import dev.sillok.format.wording.Sections
@import dev.sillok.report.RunReport
@param RunReport report
@if(!report.waivers().isEmpty())
  <section id="waivers">
    <h2>Waivers</h2>
    @template.entries(Sections.waivers(report, waiver -> true).entries())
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
