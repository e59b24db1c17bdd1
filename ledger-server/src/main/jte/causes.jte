@import dev.sillok.audit.Cause
@import java.util.List
@param List<Cause> causes
<ul class="causes">
  @for(var cause : causes)
    <li>
      <p><b><bdi>${cause.actor()}</bdi></b> <bdi>${cause.says()}</bdi> <small>entry ${cause.position()}, @template.time(cause.recordedAt())</small></p>
      @if(!cause.causes().isEmpty())@template.causes(cause.causes())@endif
    </li>
  @endfor
</ul>
