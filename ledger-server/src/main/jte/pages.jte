@import dev.sillok.report.output.Show
@param Pager pager
@if(pager.total() > Pager.SIZE)
  <p class="row pager">
    <a class="button" href="${pager.href(0)}">First</a>
    <a class="button" href="${pager.href(pager.from() - Pager.SIZE)}">Previous</a>
    <span class="legend">${Show.number(pager.from() + 1)} to ${Show.number(pager.to())} of ${Show.number(pager.total())}</span>
    <a class="button" href="${pager.href(pager.from() + Pager.SIZE)}">Next</a>
    <a class="button" href="${pager.href(pager.last())}">Last</a>
  </p>
@endif
