@import dev.sillok.report.output.Show
@import dev.sillok.report.Flag
@param Flag flag
@param Page page
<li>
  <b>${Show.words(flag.rule())}</b>
  <div>
    <p>${flag.detail()}</p>
    @template.waived(page.waiver(flag.id()))
    <p class="legend">
      @for(var id : flag.claims())
        @template.link(id, page.anchor(id)) ·
      @endfor
      @for(var source : flag.sources())<bdi>${page.sources.name(source)}</bdi> · @endfor
      @if(flag.place() != null)line ${flag.place().line()} · @endif
      <code>${flag.id()}</code>
    </p>
    ${page.host.under(flag.id(), page.waiver(flag.id()))}
  </div>
</li>
