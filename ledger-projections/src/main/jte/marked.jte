@import java.util.List
@param List<String> pieces
@for(int at = 0; at < pieces.size(); at++)@if(at % 2 == 0)${pieces.get(at)}@else<mark class="doubted">${pieces.get(at)}</mark>@endif@endfor