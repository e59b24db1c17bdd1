@param TrailPage trail
@param String where
!{var earlier = trail.earlier(); var later = trail.later(); var stay = where.equals("top") ? "true" : null;}
@if(earlier != null || later != null)
  <p class="row pager at-${where}">
    <a class="button" id="first-${where}" data-in-place="${stay}" href="${earlier == null ? null : trail.here().with("from", 0).href()}">First</a>
    <a class="button" id="earlier-${where}" data-in-place="${stay}" href="${earlier == null ? null : earlier.href()}">Earlier</a>
    <a class="button" id="later-${where}" data-in-place="${stay}" href="${later == null ? null : later.href()}">Later</a>
    <a class="button" id="last-${where}" data-in-place="${stay}" href="${later == null ? null : trail.here().with("before", Long.MAX_VALUE).href()}">Last</a>
  </p>
@endif
