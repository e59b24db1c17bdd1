@import dev.sillok.audit.Cause
@import dev.sillok.report.output.Show
@import java.util.List
@param List<Cause> causes
<ul class="causes">
  @for(var cause : causes)
    <li>
      <p><b>${Show.words(cause.type())}</b> <bdi>${cause.says()}</bdi> <small>entry ${cause.position()}, by <bdi>${cause.actor()}</bdi>, @template.time(cause.recordedAt())</small></p>
      @if(!cause.causes().isEmpty())@template.causes(cause.causes())@endif
    </li>
  @endfor
</ul>
