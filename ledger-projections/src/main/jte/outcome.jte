@import dev.sillok.ledger.Words
@import dev.sillok.report.Report
@import dev.sillok.report.output.Show
@param Page page
!{var standing = page.headline.standing();}
<div class="outcome ${Words.of(standing)}" id="standing">
  <p>@template.badge(Words.of(standing), page.headline.word()) <span>${page.headline.why()}</span></p>
  @if(page.report instanceof Report check && check.answers() == null)
    !{var unread = check.sources().stream().filter(source -> source.unreadable() != null).map(Sources::name).toList();}
    @if(!unread.isEmpty())<p class="left-out">${Words.count(unread.size(), "source")} could not be read: <bdi>${Show.some(unread, 3)}</bdi></p>@endif
  @endif
</div>
