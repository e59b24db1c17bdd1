@import dev.sillok.format.wording.Phrases
@import dev.sillok.report.Report
@import dev.sillok.report.output.Show
@import java.util.Comparator
@param Report report
@param Host host
<section id="sources">
  <h2>Sources</h2>
  @if(report.sources().isEmpty())
    <p class="legend">None.</p>
  @endif
  <ul class="sources">
    @for(var source : report.sources().stream().sorted(Comparator.comparing(one -> one.unreadable() == null)).toList())
      <li class="${source.unreadable() == null ? null : "unread"}">
        <p>@template.link(Sources.name(source), Show.link(source.url())) <small>${Sources.particulars(source)}</small>@if(source.url() != null) <small class="url">${Show.cut(source.url(), 200)}</small>@endif</p>
        <div>
          !{var whole = source.content() == null ? null : host.source(source.id());}
          <p>@if(!source.admitted().isEmpty())admitted @endif@if(whole != null)<a class="whole" href="${whole}">Read in full</a>@endif</p>
          @for(var note : Phrases.notes(source))<p class="left-out">${Phrases.capital(host.worded(note))}</p>@endfor
        </div>
        <p>@if(source.content() != null)<code title="SHA-256 ${source.content().toString()}">${Show.brief(source.content())}</code>@endif</p>
      </li>
    @endfor
  </ul>
  @for(var note : Phrases.onTrust(report))
    <p class="legend">${note}.</p>
  @endfor
</section>
