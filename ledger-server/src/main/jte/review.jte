@import dev.sillok.format.wording.Phrases
@param RunScreen run
!{var review = run.parts.review(); var changes = run.changes().orElse(null); var pager = run.pager(review.items().count());}
@if(changes != null)
  <div class="notice changes">
    <p><b>Since <a href="${Address.run(changes.earlier()).href()}">the last check</a>:</b> ${changes.mended().size()} mended or removed, ${changes.added().size()} new, ${changes.remaining()} still open.</p>
    <ul class="notes">
      @for(var item : changes.added().stream().limit(Pager.SIZE).toList())<li><b>New, ${Phrases.label(item)}:</b> <bdi>${Changes.wording(item)}</bdi></li>@endfor
      @for(var item : changes.mended().stream().limit(Pager.SIZE).toList())<li><b>Mended or removed:</b> <bdi>${Changes.wording(item)}</bdi> <small>was ${Phrases.label(item)}</small></li>@endfor
    </ul>
  </div>
@endif
<div id="review">
  @for(var item : pager.of(review.items()))${run.parts.item(item)}@endfor
</div>
@if(pager.total() == 0)
  <p class="empty">No sentence needs attention${run.report.closed() ? "" : " so far"}. <a href="${run.claims()}">Read the text with its sources</a></p>
@endif
@template.pages(pager)
