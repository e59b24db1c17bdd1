package dev.sillok.ledger;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** How an event is stored, and who may assert it. The same declaration binds an append and {@code verify}. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Recorded {
    /** The stored name, which never changes. */
    String type();

    int revision() default 1;

    /** The signer needs one of these roles. */
    Role[] by();

    /** Whether a run's subject may sign it in that run. */
    boolean bySubject() default false;

    /** Whether it may be added to a run that is closed. */
    boolean afterClose() default false;
}
