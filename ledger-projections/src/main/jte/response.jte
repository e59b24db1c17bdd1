@import dev.sillok.report.Report
@import dev.sillok.report.output.Show
@param Report.Response response
<figure class="quote response">
<figcaption><b>${response.actor()}</b> <small>${Show.time(response.recordedAt())}@if(response.claim() != null), on ${response.claim()}@endif</small></figcaption>
<blockquote dir="auto">${response.text()}</blockquote>
</figure>
