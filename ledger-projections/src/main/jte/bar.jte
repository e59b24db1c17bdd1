@import java.util.List
@param List<Page.Count> counts
<svg class="bar" viewBox="0 0 ${counts.stream().mapToLong(Page.Count::count).sum()} 1" preserveAspectRatio="none" aria-hidden="true">
  !{long x = 0;}
  @for(var count : counts)
    <rect class="${count.kind()}" x="${x}" width="${count.count()}" height="1"></rect>
    !{x += count.count();}
  @endfor
</svg>
