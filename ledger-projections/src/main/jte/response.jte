@import dev.sillok.report.Report
@param Report.Response response
<figure class="quote response">
<figcaption><b>${response.actor()}</b> <small>${response.recordedAt().toString()}@if(response.claim() != null), on ${response.claim()}@endif</small></figcaption>
<blockquote dir="auto">${response.text()}</blockquote>
</figure>
