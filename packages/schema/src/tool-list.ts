import type { JsonSchema, ObjectSchema, Tool } from '@mcpkit/wire';
import { isObject } from '@mcpkit/wire/internal';
import { allowsUndeclared } from './check-args.ts';
import { getAllowedTypes } from './describe-value.ts';
import { SpecError, withSpecErrorPrefix } from './errors.ts';
import { resolveParams } from './params.ts';
import { portableSchema } from './portable-schema.ts';
import {
  jsonSchema,
  PARAM_TYPES,
  type Param,
  type ParamMap,
  type ToolDescriptor,
  type WrappedJsonSchema,
} from './spec.ts';
import { assertField, type ToolSpec } from './tool.ts';
import { assertValidTools } from './tool-set.ts';

/** A tool's parameters as its `inputSchema`. */
export function toJsonSchema(spec: Pick<ToolDescriptor, 'parameters'>): ObjectSchema {
  return structuredClone(resolveParams(spec.parameters).published) as ObjectSchema;
}

/** An `inputSchema` as a map of parameters, or as `jsonSchema({...})` if a map cannot express it. */
export function fromJsonSchema(schema: JsonSchema): ParamMap | WrappedJsonSchema {
  assertField(isObject(schema) && schema.type === 'object', 'schema', 'an object schema', schema);
  if (allowsUndeclared(schema)) return jsonSchema(schema);
  const { properties = {}, required = [] } = portableSchema(schema);
  return Object.fromEntries(
    Object.entries(properties).map(([name, property]) => {
      if (!isObject(property) || !getAllowedTypes(property))
        throw new SpecError(`schema.properties.${name} has no type`);
      return [name, toParam(property, required.includes(name))];
    }),
  );
}

function toParam(property: JsonSchema, required: boolean): Param {
  const { type, items = {}, ...rest } = property;
  const shorthand = PARAM_TYPES.find((paramType) => paramType === type);
  if (shorthand && Object.keys(rest).length === 0 && JSON.stringify(items) === '{}') {
    return required ? shorthand : `${shorthand}?`;
  }
  return required || 'default' in property ? property : { ...property, optional: true };
}

/** The `tools` of a `tools/list` result. */
export function toToolList(tools: readonly ToolSpec[]): Tool[] {
  return assertValidTools(tools).map((spec) => {
    const { name, description, title, icons, annotations, outputSchema, _meta } = spec;
    return {
      name,
      ...(title && { title }),
      description,
      inputSchema: toJsonSchema(spec),
      ...(outputSchema && { outputSchema: structuredClone(resolveParams(outputSchema, 'output').published) }),
      ...(annotations && { annotations }),
      ...(icons && { icons }),
      ...(_meta && { _meta }),
    };
  });
}

/** The inverse of `toToolList`, without `run`, which the wire does not carry. */
export function fromToolList(list: readonly Tool[]): ToolDescriptor[] {
  assertField(Array.isArray(list), 'list', 'an array of tools', list);
  return list.map(({ name, description = '', inputSchema }) => ({
    name,
    description,
    parameters: withSpecErrorPrefix(`tool "${name}"`, () => fromJsonSchema(inputSchema)),
  }));
}
