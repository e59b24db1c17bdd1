package dev.sillok.ledger;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.NopAnnotationIntrospector;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.lang.reflect.Executable;
import org.jspecify.annotations.Nullable;

/** Holds a stored payload to its record's nullness: only a component marked {@link Nullable} may be absent. */
public final class RequiredFields extends SimpleModule {
    @Override
    public void setupModule(SetupContext context) {
        context.insertAnnotationIntrospector(new NopAnnotationIntrospector() {
            @Override
            public Boolean hasRequiredMarker(AnnotatedMember member) {
                return member instanceof AnnotatedParameter parameter
                        && !((Executable) parameter.getMember())
                                .getAnnotatedParameterTypes()[parameter.getIndex()].isAnnotationPresent(Nullable.class);
            }

            @Override
            public JsonSetter.Value findSetterInfo(Annotated member) {
                boolean required = member instanceof AnnotatedMember component && hasRequiredMarker(component);
                return JsonSetter.Value.construct(required ? Nulls.FAIL : Nulls.DEFAULT, Nulls.FAIL);
            }
        });
    }
}
