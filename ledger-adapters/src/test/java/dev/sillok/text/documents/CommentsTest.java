package dev.sillok.text.documents;

import static dev.sillok.text.documents.SavedPages.ARTICLE;
import static dev.sillok.text.documents.SavedPages.leftOut;
import static dev.sillok.text.documents.SavedPages.text;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The pages are fictional. */
class CommentsTest {
    private static final String RUMOUR = "The builder went bankrupt in June.";
    private static final String POSTS =
            "<div class=post><b>Ann Voss</b> <time>3 May 2024</time><p>Who builds the new boat?</p>%s</div>"
                    + "<div class=post><b>Bo Trask</b> <time>4 May 2024</time><p>" + RUMOUR + "</p>%<s</div>";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<h3>3 responses</h3><div><b>gull_watcher</b> says:<p>%s</p></div>",
                "<h2>One thought on “Ferry”</h2><ol><li><p>%s</ol>",
                "<section><header><h2>Readers’ views</h2></header><p>Bo Trask</p><p>%s</p></section>",
                "<h2>Discussion</h2><div><span class=user>Bo</span> 2 days ago</div><p>%s</p>",
                "<div>Comments (1)</div><div><div>bo_77</div><div>%s</div></div>",
                "<h3>2 Kommentare</h3><p>%s</p>",
                "<div itemscope itemtype=https://schema.org/Comment><p>%s</p></div>",
                "<div class=c><div>Bo Trask</div><div>%s</div><button>Reply</button></div>",
                "<ul><li><cite>Bo</cite> wrote on 3 May 2024:<p>%s</p></ul>",
                "<ul><li><b>ann</b> 3 days ago: Good news for us all.<li><b>bo</b> 2 days ago: %s</ul>",
                "<div><p>Good news.</p><p>Posted by Ann, 3 May 2024</p></div><div><p>%s</p><p>Posted by Bo, 4 May 2024</p></div>",
                "<dl><dt>ann_v, 2024-05-03<dd>Good news.<dt>bo_t, 2024-05-04<dd>%s</dl>",
                "<div><div><span>Bo T.</span> <span>2h</span></div><div>%s</div><div><span>Like</span> <span>Reply</span></div></div>",
                "<h3>Comments</h3><p><b>Bo:</b> %s</p>",
                "<h3>Comments</h3><p>%s</p><form><textarea></textarea></form>",
                "<ul><li><p>%s</p><p>Bo, 3 May 2024 at 10:02<li><p>Good news.</p><p>Ann, 4 May 2024 at 11:02</ul>",
                "<section aria-label=Comments><p>%s</p></section>",
                "<p>14 comments</p><div><p>Bo</p><p>%s</p></div>",
                POSTS
            })
    void whatReadersWriteUnderAnArticleIsNotItsWord(String comments) {
        String page = "<article><h1>Ferry</h1>" + ARTICLE + comments.formatted(RUMOUR) + "</article>";
        assertThat(text(page)).isEqualTo(text(ARTICLE));
        assertThat(leftOut(page)).containsKey("comments");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<h2>3 responses to the delay</h2><p>%s</p>",
                "<h2>Comments</h2><p>%s</p>",
                "<h2>No comment</h2><p>%s</p>",
                "<h2>Review</h2><p>By Ann Voss, 3 May 2024</p><p>%s</p>",
                "<div><p>On 3 May 2024 the mayor said:</p><p>%s</p></div>",
                "<div><p><b>Update</b>, 3 May 2024</p><p>It sails.</p></div><div><p><b>Note</b>, 4 May 2024</p><p>%s</p></div>",
                "<p><a href=/a>Ann Voss</a> left on <time>3 May</time> for good.<p><a href=/b>Bo Trask</a> heard on <time>4 May</time>: %s",
                "<h2>Discussion</h2><p>%s</p>",
                "<h2>2 comments</h2><p>Good news.</p><h2>Next year</h2><p>%s</p>",
                "<div><h3>Join the conversation</h3><a href=/talk>Sign in</a></div><p>%s</p>",
                "<ul><li><time>3 May 2024</time><p>The keel was laid.<li><time>4 June 2024</time><p>%s</ul>",
                "<div><b>Ann Voss</b> <time>00:12</time><p>Who builds it?</p></div><div><b>Bo Trask</b> <time>00:19</time><p>%s</p></div>",
                "<blockquote><p>Good news.</p><b>@ann</b> 3 May 2024</blockquote><blockquote><p>%s</p><b>@bo</b> 4 May 2024</blockquote>",
                "<div><p class=author>By Ann Voss, 3 May 2024</p><p>%s</p></div>"
            })
    void aPartOfTheArticleThatLooksLikeThemIsRead(String part) {
        assertThat(text("<article><h1>Ferry</h1>" + ARTICLE + part.formatted(RUMOUR)))
                .contains(RUMOUR);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<h1>Who builds it?</h1>",
                "<script type=application/ld+json>{\"@type\": \"DiscussionForumPosting\"}</script>" + ARTICLE
                        + "<h2>2 replies</h2>",
                "<link rel=canonical href=https://boats.example/threads/9>" + ARTICLE,
                "<h1>Who builds it?</h1>" + ARTICLE + "<h2>2 Answers</h2>"
            })
    void postsThatAreThePageAreRead(String opening) {
        assertThat(text(opening + POSTS.formatted("<a href=#r>Reply</a>"))).contains(RUMOUR);
    }

    @Test
    void aForumMayCallItsPostsCommentsButAPageWithNoArticleHasNoneOfItsOwn() {
        String posts = POSTS.formatted("").replace("=post", "=comment");
        assertThat(text("<h1>Who builds it?</h1>" + posts)).contains(RUMOUR);
        assertThat(text("<h1>The launch in pictures</h1><div id=comments>" + posts))
                .isEmpty();
    }

    @Test
    void aLiveReportsEntriesAreRead() {
        assertThat(text("<title>Live: the launch</title>" + ARTICLE + POSTS.formatted("")))
                .contains(RUMOUR);
    }

    @Test
    void aCountAboveTheArticleHeadsNothing() {
        assertThat(text("<header><p>The island has its boat back at last.</p><h4>2 comments</h4></header>"
                        + ARTICLE.repeat(2)))
                .contains("240 passengers");
    }
}
