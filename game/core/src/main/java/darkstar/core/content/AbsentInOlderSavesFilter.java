package darkstar.core.content;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.ser.BeanPropertyWriter;
import com.fasterxml.jackson.databind.ser.BeanSerializerModifier;
import java.util.List;

/** Leaves an {@link AbsentInOlderSaves} field out of JSON exactly when {@link RecordComponentAccess} leaves it out of a hash. */
final class AbsentInOlderSavesFilter extends BeanSerializerModifier {
    private static final long serialVersionUID = 1;

    @Override
    public List<BeanPropertyWriter> changeProperties(
            SerializationConfig config, BeanDescription bean, List<BeanPropertyWriter> writers) {
        if (bean.getBeanClass().isRecord()) {
            for (RecordField field : RecordField.of(bean.getBeanClass())) {
                if (field.addedLater()) {
                    writers.replaceAll(writer ->
                            writer.getMember().getName().equals(field.name()) ? omitting(writer, field) : writer);
                }
            }
        }
        return writers;
    }

    private static BeanPropertyWriter omitting(BeanPropertyWriter writer, RecordField field) {
        return new BeanPropertyWriter(writer) {
            private static final long serialVersionUID = 1;

            @Override
            public void serializeAsField(Object record, JsonGenerator json, SerializerProvider provider)
                    throws Exception {
                if (!field.isDefault(field.read(record))) {
                    super.serializeAsField(record, json, provider);
                }
            }
        };
    }
}
